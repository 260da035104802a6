"""Test what a screen reader says of a page that Playwright or Selenium is driving."""

from .async_listener import AsyncListener
from .heard import Heard
from .listener import Listener
from .process import UtterError

__all__ = ["AsyncListener", "Heard", "Listener", "UtterError"]
