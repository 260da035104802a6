<resources><color name="leaf">#2a6</color></resources>
