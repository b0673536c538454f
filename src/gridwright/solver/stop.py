from gridwright.core.stop import Deadline, Stop

__all__ = ["Deadline", "Stop"]
