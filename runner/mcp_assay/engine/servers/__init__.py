"""The servers that a case can have, behind one interface."""
