--Description: The sky god has been throwing warnings for an age, and has at last come down to see why nobody listens.
@PICK
  -- He brings the weather with him.
  @DESIGN fighter 602 1372 3386 3079 2698 2443 -- Titan of Heaven, Annunaki of the Sky, Ilah of the Sky, Duiu of Thunder, Apu Illapa, Teotl of the Sky
  @3 comname
  "The Cloud-Gatherer"
  "Old Oaksplitter"
  "The Loud Father"
@OR
  -- He would sooner explain it one more time.
  @DESIGN bless 2552 2685 -- Ahura of Wisdom, Viracocha
  @2 comname
  "The Lord of Clear Air"
  "The Wide-Seeing"
@END
