<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>
<hierarchy rotation="0">
  <node class="android.widget.FrameLayout" pane-title="Seeds" bounds="[0,0][1080,2400]">
    <node class="android.view.View" resource-id="app:id/leek" clickable="true" focusable="true" bounds="[0,300][1080,500]">
      <node class="android.widget.TextView" text="Leek &#55356;&#57137;" bounds="[40,320][400,380]"/>
      <node class="android.widget.TextView" text="Sown in March" bounds="[40,400][400,460]"/>
      <node class="android.view.View" clickable="true" focusable="true" bounds="[900,340][1040,460]">
        <node class="android.view.View" content-desc="Pull up" bounds="[920,360][1020,440]"/>
        <node class="android.widget.Button" bounds="[900,340][1040,460]"/>
      </node>
    </node>
    <node class="android.widget.Switch" text="Frost warnings" checkable="true" checked="true" clickable="true" bounds="[0,520][1080,640]"/>
    <node class="android.widget.EditText" text="Notes" hint="Notes" clickable="true" focusable="true" bounds="[0,660][1080,780]"/>
    <node class="android.widget.ImageButton" clickable="true" bounds="[0,800][120,920]"/>
    <node class="android.widget.TextView" text="My garden" bounds="[40,100][600,200]"/>
  </node>
</hierarchy>
UI hierchary dumped to: /dev/tty
