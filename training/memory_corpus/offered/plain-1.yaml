fact: |
  The guest house has a sauna
  Berth 6 has shore power
  The van has a roof rack
  Floor 2 has a prayer room
  The bungalow has a conservatory
  The campsite has hot showers
  Pitch 21 has an electric hook-up
  The camera has two card slots
  The warehouse has three loading docks
  Classroom 7 has a smartboard
  The garage has an inspection pit
  The chapel has a pipe organ
  The gym has a climbing wall
  Lodge 2 has a hot tub
  The laptop has a fingerprint reader
  The building has a concierge
  The terrace has an awning
  The site has its own well
  Tower B has a roof garden
  The school has 600 pupils
  The farm has ninety ewes
  The hotel has 48 rooms
  The router has four ports
  The barn has a hayloft
  Flat 10 has underfloor heating
  The office has a bike store
  The boardroom has a video link
  The cafe has outdoor seating
  The minibus has a wheelchair ramp
  Lane 1 has starting blocks
  The attic has no insulation
  The island has no cash machine
  The studio has no windows
  The old wing has no wifi
  Platform 4 has no shelter
  The estate car has a tow bar
  The library has a quiet floor
  The drill has a hammer mode
  The freezer has five drawers
  The museum has a gift shop
  The yard has a gravel surface
  Stand 33 has a power socket
  The house has a south-facing garden
  The course has six modules
  The app has a dark mode
  The jacket has a removable hood
  The theatre has a hearing loop
  The shop has a basement
  The bathroom has a walk-in shower
  The crane has a twenty-metre reach
  Chalet 5 has bunk beds
  The mill has two shifts
  The town has two stations
  Bedroom 2 has a skylight
  Car 14 has a child seat
  The red kayak has a rudder
  The deluxe double has a king bed
  The venue has a licensed bar
  Each floor has a kitchenette
  The worktop is granite
  The fence is chestnut
  The floor is oak
  The front door is blue
  The logo is orange
  The uniform is navy
  The hull is fibreglass
  The frame is aluminium
  The driveway is shared
  The lease is renewable
  The garden is walled
  The stove is induction
  The water is hard
  The soil is clay
  The church is listed
  The road is unpaved
  The boiler is oil-fired
  The gearbox is manual
  The forklift is diesel
  The hostel is family-run
  The beach is dog friendly
  The menu is halal
  The bread is sourdough
  The windows are double-glazed
  The walls are load-bearing
  The pipes are copper
  The curtains are fireproof
  The paths are cobbled
  The ceilings are low
  The doors are fire rated
  The lake is man-made
  The pond is spring-fed
  The mattress is memory foam
  The lift is goods only
  The pool is saltwater
  The tank is stainless steel
  The desk is height adjustable
  The phone is dual SIM
  The watch is waterproof
  The building is smoke-free
  The court is indoor
  The glaze is food safe
  The gate is remote controlled
  The site is bilingual
  The scooter is rented
  The land is freehold
  The hallway is narrow
  The bridge is single lane
  The warranty is transferable
  The ticket is non-refundable
  The role is hybrid
  The dog is a beagle
  The horse is a gelding
  The tree is a walnut
  The copier is a Ricoh
  The guitar is a left-hander
  The house is a mid-terrace
  The boat is a catamaran
  Cabin 9 is a twin
  Seat 12 is an aisle seat
  Lot 40 is a building plot
  Building C is a dormitory
  Oven 2 is a deck oven
  Route 66 is a night bus
  Studio 4 is a darkroom
  Locker 3 is for deliveries
  Shelf 2 is for returns
  Dock 1 is for chilled goods
  Counter 5 is for business customers
  The blue bin is for paper
  The side door is for staff
  Lab 2 is on the ground floor
  Hangar 3 is next to the tower
  Room 204 is above the kitchen
  The fuse box is under the stairs
  The depot is behind the station
  Block D is opposite the park
  The balcony faces west
  Bedroom 1 overlooks the river
  Villa 7 backs onto the golf course
  The kitchen opens onto the patio
  The field borders the railway
  The lane leads to the quarry
  Booth 2 seats six
  The coach seats 53
  The caravan sleeps five
  The silo holds thirty tonnes
  The lift takes twelve people
  The trailer weighs 700 kg
  The stage measures eight metres across
  Press 3 prints labels
  Line 2 bottles cider
  Machine 8 cuts acrylic
  Bus 31 stops at the hospital
  Greenhouse 4 grows tomatoes
  Freezer 2 stores vaccines
  Field 9 drains badly
  The rent includes water
  The fare includes one bag
  The kit comes with a charger
  The suite comes with breakfast
  The scanner does duplex
  The heater runs on propane
  The lamp takes E27 bulbs
  The attic gets hot in summer
  The pass closes in winter
  The river freezes in January
  The porch stays dry in the rain
  The orchard fruits in August
  The back room gets the morning sun
  The bakery sells gluten-free loaves
  The kiosk takes cash only
  The canteen serves breakfast
  The hotel allows dogs
  The garage services hybrids
  The branch covers the north coast
  The chimney dates from 1890
  The cabinet locks with a key
  The sofa folds out into a bed
  The table extends to ten places
  The tent fits in a rucksack
  The alarm connects to the fire station
  There is a defibrillator in reception
  There is a well in the courtyard
  There is no gas on the street
  There are two exits on each floor
  There is a pharmacy on the ground floor
fleeting: |
  The van has a flat tyre
  The laptop has a low battery
  The counter has a long line
  The room has a funny smell
  The oven has ten minutes left
  The baby has hiccups
  The car has a warning light on
  The dog has muddy paws
  The inbox has three unread messages
  The lift has a queue
  The phone has no signal here
  The bus has standing room only
  The cafe has one table left
  Table 9 has a spill
  The floor is wet
  The soup is lukewarm
  The door is ajar
  The road is jammed
  The line is engaged
  The toilet is occupied
  The car park is full
  The wifi is patchy
  The office is empty
  The sky is grey
  The dog is asleep
  The cat is on my keyboard
  The pool is crowded
  The paint is still tacky
  The train is delayed
  The projector is warming up
  The shop is dead quiet
  The bread is in the oven
  Room 5 is being cleaned
  Bay 3 is blocked by a lorry
  Lane 2 is taken
  Till 4 is out of change
  Gate 7 is boarding
  Printer 2 is out of toner
  Table 6 is waiting for dessert
  Lift 1 is on its way down
  The windows are steamed up
  The lights are flickering
  The kids are in the bath
  The plates are dirty
  The streets are slippery
  There is a wasp in the room
  There is a van outside
  There is a draught in here
