--Description: A demon king who keeps his side of every bargain. His cities are short of children.
@PICK
  -- He collects his debts in person.
  @DESIGN fighter 120 2627 -- Moloch, Daeva of Wrath
  @2 comname
  "The King in the Furnace"
  "Melek Brasshands"
@OR
  -- He dines, and sends the bailiffs.
  @DESIGN bless 2082 2315 -- Son of the Fallen, Melqart
  @2 comname
  "The Guest Who Is Never Full"
  "Ohyah the Devourer"
@OR
  -- His likeness signs for him.
  @DESIGN bless 607 2462 -- Baphomet, Golden Idol
  @2 comname
  "The Gilded Creditor"
  "The Mouth of Tophet"
@END
