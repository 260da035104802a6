<?xml version="1.0" encoding="utf-8"?>
<!-- The garden's words. -->
<!DOCTYPE resources [<!ENTITY app "Plot">]>
<resources xmlns:xliff="urn:oasis:names:tc:xliff:document:1.2">
    <string name="name">&app;</string>
    <string name="title">@string/name</string>
    <string name="ok">@android:string/ok</string>
    <string name="due">"It's" <b>time</b> for <xliff:g id="crop" example="kale">%1$s</xliff:g>\u2026</string>
    <string name="help"><![CDATA[See <a href="https://example.com/a%20d">the guide</a> &amp; <none>]]></string>
    <plurals name="beds">
        <item quantity="one"><xliff:g example="7">%d</xliff:g> bed in %2$s</item>
        <item quantity="other"><xliff:g example="7">%d</xliff:g> beds in %2$s</item>
    </plurals>
    <string-array name="soils"><item>Clay</item><item>Loam</item></string-array>
</resources>
