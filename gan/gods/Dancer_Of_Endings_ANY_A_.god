--Description: A four-armed god whose dance keeps the world turning, and whose last step will stop it.
#dominionstr 9
#scale_lazy 0
#scale_unmagic -1
@PICK
  -- The dance is at its height: a blade in three hands and a shield in the fourth.
  #scale_chaos -2
  #scale_death -1
  #scale_unluck 0
  #god 499 -- Nataraja
  @2 comname
  "Tandava the Tireless"
  "Lord of the Ring of Fire"
  #clearmagic
  #mag_earth 4
  #mag_astral 5
  #mag_fire 2
  #additem "Sword of Swiftness"
  #additem "Fire Sword"
  #additem "Serpent Kryss"
  #additem "Lucky Coin"
  #additem "Weightless Scale Mail"
  #additem "Chi Shoes"
@OR
  -- The last step has begun.
  #scale_chaos 1
  #scale_death 1
  #scale_unluck -3
  #god 1096 -- Destroyer of Worlds
  @2 comname
  "Pralaya the Unmaker"
  "The Drum of the Last Night"
  #clearmagic
  #mag_air 5
  #mag_death 5
  #mag_fire 2
  #additem "Wraith Sword"
  #additem "Lightning Spear"
  #additem "Shield of Valor"
  #additem "Horror Helmet"
  #additem "Copper Plate"
@END
#additem "Amulet of Antimagic"
