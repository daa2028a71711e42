--Description: Something fell from the stars before the seas were filled. Its dreams seep upward, and bring both genius and madness.
@PICK
  -- The stars are right, and it stirs.
  @DESIGN bless 652 3098 2855 -- Void Lord, First Spawn, Floating Mind
  @2 comname
  "Ythogg the Unblinking"
  "That Which Fell"
@OR
  -- It has yet to wake, and priests act on what they overhear.
  @DESIGN scales 546 1402 -- Void Lurker, Polypal Queen
  @2 comname
  "The Sleeper in the Trench"
  "The Long Murmur"
@END
