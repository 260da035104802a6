"""A GTK window with one button at its top, and one inside many boxes. Usage: nested.py DEPTH"""

import sys

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk  # noqa: E402

box = top = Gtk.Box()
top.add(Gtk.Button(label="Sow"))
for _ in range(int(sys.argv[1])):
    box.add(inner := Gtk.Box())
    box = inner
box.add(Gtk.Button(label="Reap"))
Gtk.Window(title="Garden", child=top).show_all()
Gtk.main()
