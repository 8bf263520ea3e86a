from mcp_assay.cli.main import main

main(prog_name="mcp-assay")
