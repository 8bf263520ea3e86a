"""Where results go: the terminal and the folder of reports."""
