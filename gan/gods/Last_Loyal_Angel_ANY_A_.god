--Description: An angel who still keeps the departed god's laws, and will hold the throne only until he returns.
@PICK
  -- She has come to judge.
  @DESIGN fighter 215 -- Virtue
  @2 comname
  "Constance of the Empty Throne"
  "Amitiel the Steward"
@OR
  -- The oath was sworn for ever, and nobody else has kept it.
  @DESIGN bless 2555 2553 2554 2578 -- Spenta Mainyu, Ahura of the Oath, Ahura of the Waters, Yazad King
  @2 comname
  "Sraosha the Sleepless"
  "The Watcher at the Gate"
@OR
  -- Only the law itself is left, written in fire.
  @DESIGN scales 1025 -- Divine Glyph
  @2 comname
  "The Unrepealed Word"
  "The First Commandment"
@END
