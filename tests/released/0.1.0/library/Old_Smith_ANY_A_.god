--Description: Old Smith, a god for any nation. Say here, in a line, how it plays.

-- Two dashes begin a comment. This script is used for nations named with --ai.
-- Never write #land, #setland, #specstart or #computerplayer: that is done for you.

-- The dominion. Below zero, a scale gives its opposite: order, growth, luck.
#dominionstr 6
#scale_chaos -2
#scale_death -1
#scale_unluck -1..1

-- The lines after #god belong to the god.
#god 251 -- Great Sage
#comname "Old Smith"
#clearmagic

-- "@PICK" takes one of its blocks, so that magic and items go together.
@PICK
  #mag_fire 4
  #mag_earth 4
  #additem "Ring of Fire"
@OR
  #mag_water 4
  #mag_astral 4
  #additem "Ring of Frost"
@END
#units 10..15 38 -- Heavy Infantry
