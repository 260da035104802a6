"""The form of gtk.py, in Qt. Usage: qt.py NAME"""

import sys

from PyQt6 import QtWidgets as Qt

app = Qt.QApplication([sys.argv[1]])
window, status = Qt.QWidget(windowTitle="Garden"), Qt.QLabel("Nothing sown")
form = Qt.QFormLayout(window)


def ask():
    Qt.QMessageBox.question(window, "Dig it up", "It is not ripe")


form.addRow("Crop", Qt.QLineEdit("Kale"))
form.addRow(Qt.QCheckBox("Mulch"))
form.addRow("Gate word", Qt.QLineEdit("quince", echoMode=Qt.QLineEdit.EchoMode.Password))
form.addRow("Rows", Qt.QSpinBox(minimum=1, maximum=9))
form.addRow(Qt.QPushButton("Sow", clicked=lambda: status.setText("Sown")))
form.addRow(Qt.QPushButton("Dig", clicked=ask))
form.addRow(status)
window.show()
app.exec()
