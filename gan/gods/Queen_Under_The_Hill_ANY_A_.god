--Description: The fairy queen has left her hill. She means to have the whole world dance to her music.
@PICK
  -- Passing for a mortal, but for the lights that follow her.
  @DESIGN rainbow 485 4002 -- Great Enchantress, First Queen
  @2 comname
  "The Lady of the Eildon Tree"
  "Nimue of the Many Faces"
@OR
  -- In her own shape, which is taller than the hill.
  @DESIGN bless 956 3082 3632 -- Mother of Tuathas, Matrona of the Healing Spring, Mother of Storms
  @2 comname
  "Danu of the Bright Host"
  "Una of the Seven Mounds"
@END
