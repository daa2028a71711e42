--Description: A four-armed god whose dance keeps the world turning, and whose last step will stop it.
@PICK
  -- The dance is at its height.
  @DESIGN fighter 499 -- Nataraja
  @2 comname
  "Tandava the Tireless"
  "Lord of the Ring of Fire"
@OR
  -- The last step has begun.
  @DESIGN fighter 1096 3662 -- Destroyer of Worlds, Asura
  @2 comname
  "Pralaya the Unmaker"
  "The Drum of the Last Night"
@OR
  -- She leads, and wears her former partners.
  @DESIGN bless 1341 -- Devi of Darkness
  @2 comname
  "Chamunda Skullgarland"
  "The Dark Partner"
@END
