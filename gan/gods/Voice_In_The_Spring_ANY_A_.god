--Description: A spirit in a well foretold that it would be god. It has never yet been wrong, and its people are uncommonly lucky.
#dominionstr 9
#scale_chaos -1
#scale_lazy 0
#scale_death -1
#scale_unluck -3
#scale_unmagic -2

#god 158 -- Oracle
@3 comname
"The Well of Tomorrow"
"Kassotis the Truthful"
"She Who Answers Twice"
#clearmagic
#mag_astral 9
#mag_water 4
#mag_glamour 2
#additem "Spell Focus"
#additem "Clam of Pearls"
#additem "Ring of Warning"
@PICK
  -- A king was promised that a great empire would fall, and has brought his army.
  #commander 35 -- Commander
  @RANDOM comname COMMANDER_GREEK
  #additem "Pendant of Luck"
  #units 18..24 39 -- Heavy Infantry
@OR
  -- A sibyl puts the bubbling into words.
  #commander 346 -- Crystal Sorceress
  @RANDOM comname COMMANDER_GREEK_F
  #additem "Owl Quill"
  #units 8..10 348 -- Amazon
@END
