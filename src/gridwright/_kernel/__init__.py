"""The compiled modules, one for each folder of kernel/."""
