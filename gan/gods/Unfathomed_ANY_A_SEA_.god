--Description: It rose from a depth that no line has sounded, and the sea made room.
-- It takes any chassis, so that a nation from a mod has a god too.
@WEIGHT 3
@PICK
  -- It leads its armies, a long way in front.
  @DESIGN fighter monster
  @3 comname
  "The Unlooked-For"
  "The Hunger at the Border"
  "The First Terror"
@OR
  -- It was locked away by the last god, for good reasons.
  @DESIGN fighter titan
  @3 comname
  "The Elder Claimant"
  "The Unchained"
  "The Rightful Heir"
@OR
  -- A mortal, who has simply learned enough.
  @DESIGN rainbow mage
  @3 comname
  "The Self-Taught"
  "The Ninth Initiate"
  "The Quiet Usurper"
@OR
  -- It has never moved, and the world has begun to arrange itself round it.
  @DESIGN bless idol
  @3 comname
  "The Still Centre"
  "The Unmoved"
  "The Silent Answer"
@END
