<?xml version="1.0" encoding="UTF-8"?>
<AppiumAUT>
  <XCUIElementTypeApplication name="Garden" label="Garden" visible="true" x="0" y="0" width="390" height="844">
    <XCUIElementTypeWindow visible="true" accessible="false" x="0" y="0" width="390" height="844">
      <XCUIElementTypeNavigationBar name="SeedsController" visible="true" accessible="false" x="0" y="50" width="390" height="44">
        <XCUIElementTypeStaticText name="Seeds" label="Seeds" value="Seeds" visible="true" accessible="true" x="160" y="62" width="70" height="20"/>
        <XCUIElementTypeButton name="add.button" label="Add" visible="true" accessible="true" x="330" y="50" width="44" height="44"/>
      </XCUIElementTypeNavigationBar>
      <XCUIElementTypeOther label="Leek Kale" visible="true" accessible="false" x="0" y="100" width="390" height="700">
        <XCUIElementTypeTable visible="true" accessible="false" x="0" y="100" width="390" height="700">
          <XCUIElementTypeCell visible="true" accessible="true" x="0" y="100" width="390" height="60">
            <XCUIElementTypeStaticText label="Leek" value="Leek" visible="true" accessible="true" x="16" y="110" width="90" height="20"/>
            <XCUIElementTypeStaticText label="Sown in March" visible="true" accessible="true" x="16" y="132" width="90" height="20"/>
            <XCUIElementTypeButton label="chevron" visible="true" accessible="false" x="360" y="120" width="10" height="14"/>
          </XCUIElementTypeCell>
          <XCUIElementTypeCell visible="false" accessible="true" x="0" y="900" width="390" height="60">
            <XCUIElementTypeStaticText label="Kale" visible="false" accessible="true" x="0" y="100" width="90" height="20"/>
          </XCUIElementTypeCell>
        </XCUIElementTypeTable>
      </XCUIElementTypeOther>
      <XCUIElementTypeButton label="Covered" visible="false" accessible="true" x="16" y="400" width="90" height="44"/>
    </XCUIElementTypeWindow>
  </XCUIElementTypeApplication>
</AppiumAUT>
