"""The setter's editor: its set-up and tools, and a draft's picture, findings and exports."""
