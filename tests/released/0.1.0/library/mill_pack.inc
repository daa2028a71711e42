@PICK
#units 3..4 518
@OR
#temple
@END
