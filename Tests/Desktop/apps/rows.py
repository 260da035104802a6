"""A GTK window with many buttons, in rows that scroll. Usage: rows.py COUNT"""

import sys

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk  # noqa: E402

IN_ROW = 20
column = Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
for first in range(0, int(sys.argv[1]), IN_ROW):
    column.add(row := Gtk.Box())
    for number in range(first, first + IN_ROW):
        row.add(Gtk.Button(label=f"Bed {number}"))
window = Gtk.Window(title="Greenhouse", child=Gtk.ScrolledWindow(child=column))
window.show_all()
Gtk.main()
