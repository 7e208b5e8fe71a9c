"""One small experiment per fault. Every module in here is imported, and its checks registered."""
