"""The clients that a case can have, behind one interface."""
