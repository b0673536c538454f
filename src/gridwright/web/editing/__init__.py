"""What the setter's editor asks of Python: its tools, and a draft's picture and exports."""
