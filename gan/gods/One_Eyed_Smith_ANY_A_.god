--Description: A cyclops who forged the weapons of the last god, and kept the best for himself.
@PICK
  -- He has kept the thunderbolts too.
  @DESIGN fighter 156 3121 -- Cyclops, Eldest Cyclops
  @3 comname
  "Brontes the Unpaid"
  "Akmon Anvilhand"
  "Old Single-Eye"
@OR
  -- His master claims the credit, and the throne.
  @DESIGN bless 1230 384 -- Titan of the Forge, Neter of Crafts
  @2 comname
  "Klytotechnes the Lame"
  "The Maker of Makers"
@END
