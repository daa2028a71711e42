--Description: A spirit in a well foretold that it would be god. It has never yet been wrong.
@PICK
  -- A sibyl puts the bubbling into words.
  @DESIGN scales 158 -- Oracle
  @3 comname
  "The Well of Tomorrow"
  "Kassotis the Truthful"
  "She Who Answers Twice"
@OR
  -- It has acquired a taste, and answers only when it is fed.
  @DESIGN bless 656 -- Fountain of Blood
  @2 comname
  "The Red Well"
  "The Thirst Beneath the Altar"
@END
