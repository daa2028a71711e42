--! The sites of a ring of old stones, for any script to use with "@INCLUDE stone_ring".
--! A fragment is written like a script, but has no flags and is never placed by itself.
#knownfeature "Standing Stones"
@3 feature
"Stone Circle"
"Monolith"
"Singing Stones"
@CHANCE 40
  #feature "Burial Mound"
@END
