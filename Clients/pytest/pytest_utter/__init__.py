"""Test what a screen reader says of a page that Playwright or Selenium is driving, or of a desktop app."""

from .async_listener import AsyncListener
from .browsers import App
from .heard import Heard
from .listener import Listener
from .process import UtterError

__all__ = ["App", "AsyncListener", "Heard", "Listener", "UtterError"]
