--Description: Heaven's civil service has reviewed the vacancy and sent its own candidate, with the paperwork in order.
@PICK
  -- The emperor has come down himself.
  @DESIGN scales 905 -- Jade Emperor
  @2 comname
  "The August Yu Huang"
  "Holder of the Nine Seals"
@OR
  -- The matter has been passed to the Ministry of Thunder.
  @DESIGN fighter 1345 3074 -- Celestial General, Kami of Storms
  @2 comname
  "Marshal of the Northern Sky"
  "General Lei Tianwang"
@END
