<resources>
    <string name="name">Horta</string>
    <plurals name="beds">
        <item quantity="one">%s canteiro</item>
        <item quantity="other">%s canteiros</item>
    </plurals>
</resources>
