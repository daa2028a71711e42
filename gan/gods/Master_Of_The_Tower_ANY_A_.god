--Description: A wizard read the terms on which the throne of heaven is held, and found nothing against applying.
@PICK
  -- He has burned out three towers getting this far.
  @DESIGN rainbow 244 857 2426 -- Arch Mage, Smoking Mirror, Bouda Father
  @2 comname
  "Ignatius the Uninsured"
  "The Ember Doctor"
@OR
  -- He has let the ivy in, and it does the housework.
  @DESIGN rainbow 245 270 2207 -- Master Enchanter, Arch Druid, Great Sorcerer
  @2 comname
  "Ambrose of the Green Stair"
  "The Hedge Regent"
@OR
  -- He pays for his learning with other people's blood.
  @DESIGN rainbow 246 486 500 -- Freak Lord, Great Warlock, Skratti
  @2 comname
  "Malachar the Obliging"
  "The Red Notary"
@OR
  -- His tower has no stairs, as he has no need of them.
  @DESIGN rainbow 509 3059 1898 -- Arch Seraph, Magister Supreme, Fomorian Sorcerer
  @2 comname
  "The Tenant of the Top Room"
  "Zephyrin the Lofty"
@END
