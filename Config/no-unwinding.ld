/* Swift unwinds no stack, and keeps frame pointers for debuggers, so the release build needs no tables for that. */
SECTIONS { /DISCARD/ : { *(.eh_frame) } } INSERT AFTER .text;
