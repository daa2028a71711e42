--Description: The earth mother walks her fields again. Barns and cradles fill, and what stands in her way is trodden in.
@PICK
  -- Her daughter has been stolen, and she is going to fetch her.
  @DESIGN bless 606 2502 2434 -- Great Mother, Earth made Flesh, Teteo Inan
  @3 comname
  "Deo of the Heavy Sheaf"
  "The Barefoot Mother"
  "She Who Is Owed a Spring"
@OR
  -- In a good year even her statue feeds whole armies.
  @DESIGN scales 2460 -- Statue of Fertility
  @2 comname
  "Our Lady of Full Barns"
  "The Corn Bride"
@END
