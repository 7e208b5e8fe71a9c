"""Interprets the log of a run as a search: its queue, its visited set and the order of events.

A frontier is the container that acts as the queue. A place is a state's position, such as a word or
a cell, without extras such as keys. A turn lasts from one pop to the next. A mark records a state
as visited, and is late if it is made on dequeue.
"""
