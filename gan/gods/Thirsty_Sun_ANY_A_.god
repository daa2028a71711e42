--Description: The sun rises only because it is paid to. Its collector has come to discuss the arrears.
@PICK
  -- He takes payment in hearts.
  @DESIGN bless 604 2442 603 -- Teotl of the Night, Teotl of War, Teotl of Rain
  @3 comname
  "Lord Nine Flint"
  "The Smoke on the Stair"
  "He Whose Servants We Are"
@OR
  -- The stone drinks, and the morning comes.
  @DESIGN bless 2461 958 -- Statue of the Bloody Mother, Colossal Head
  @2 comname
  "The Face Beneath the Pyramid"
  "The Never Dry"
@OR
  -- By night he goes round in a spotted coat.
  @DESIGN fighter 2764 -- Hun Balam
  @2 comname
  "The Night Sun"
  "Heart of the Mountain"
@END
