"""Stands in for the course's base class when a hand-in comes without it."""
import enum


class Agent:
    Action = enum.Enum("Action", "TURN_LEFT TURN_RIGHT FORWARD SHOOT GRAB CLIMB", qualname="Agent.Action")
