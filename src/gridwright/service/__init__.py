"""All that the page can ask of Python, whatever carries the messages.

`operations.answer` is the way in, and `operations.OPERATIONS` lists what it takes.
"""
