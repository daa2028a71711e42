--Description: A one-eyed rider who hanged nine nights for wisdom, and starts wars to see who is worth keeping.
-- He has two wolves, and a head that gives advice.
@DESIGN bless 501 -- Allfather
@3 comname
"Grimnir the Hooded"
"Gangleri Wayweary"
"Bolverk Ravenfriend"
