- domain: flight search
  today: "2026-09-07"
  tools:
    - name: search_air_fares
      description: Finds one way flights.
      read_only: true
      parameters: {type: object, required: [flying_from, flying_to, outbound_date], properties: {flying_from: {type: string, description: City of departure}, flying_to: {type: string, description: City of arrival}, outbound_date: {type: string, description: Date as YYYY-MM-DD}, cabin: {enum: [economy, premium, business], description: Cabin to sit in}, carrier: {type: string, description: Name of the airline}, adults: {type: string, description: Number of adult travellers}}}
    - name: ticket_flight
      description: Buys a ticket on a flight.
      read_only: false
      parameters: {type: object, required: [flight_no, outbound_date], properties: {flight_no: {type: string, description: Flight number}, outbound_date: {type: string, description: Date as YYYY-MM-DD}}}
  rounds:
    - question: I need to fly from Dublin to Athens on the 18th of this month in economy.
      tool: search_air_fares
      arguments: {flying_from: Dublin, flying_to: Athens, outbound_date: "2026-09-18", cabin: economy}
      result:
        - {flight_no: "HB412", carrier: Hibernia Air, takeoff_time: "06:20", landing_time: "12:25", stopovers: "0", fare_eur: "189", is_refundable: "False", checked_bags: "0", overnight: "False"}
        - {flight_no: "AZ908", carrier: Azure Wings, takeoff_time: "11:05", landing_time: "19:50", stopovers: "1", fare_eur: "164", is_refundable: "False", checked_bags: "1", overnight: "False"}
        - {flight_no: "OL77", carrier: Olive Jet, takeoff_time: "23:10", landing_time: "05:15", stopovers: "0", fare_eur: "231", is_refundable: "True", checked_bags: "1", overnight: "True"}
      answer: Hibernia Air has a direct flight at 6:20 am for 189 euros.
  cases:
    presentation: ["Arrange those flights from the cheapest to the dearest.", "Could you tell me that again with less words?", "Please make the answer into a message for my manager."]
    answered: ["When does it touch down?", "If my plans fall through, do I get my money back?", "Not bad. Is a suitcase part of that price?", "I do not love that one. Do you have more flights?", "Is any of them a red-eye?", "What is the number of this flight?", "Who operates the one that costs the least?", "Does the Azure Wings one stop somewhere?", "Let me hear the next option, please.", "I see. Tell me the arrival time and whether it can be refunded.", "How much extra is the late night one compared with this?", "So I would be landing on the same day, yes?"]
    small_talk: ["Alright, I will think it over. Many thanks.", "Six in the morning, oh dear me.", "You found that very fast, well done."]
    refresh: ["I left this open over lunch. Are those fares still valid?", "A sale has just begun, so please repeat the search.", "Check these same flights again for me, would you?"]
    changed: [["Can you find other flights? I prefer to go with Aegean.", {carrier: Aegean}], ["What if I leave from Cork?", {flying_from: Cork}], ["I want to treat myself. Look in business class.", {cabin: business}], ["Is there something else on the 19th, for two adults?", {outbound_date: "2026-09-19", adults: "2"}], ["Change the destination to Thessaloniki and see what comes.", {flying_to: Thessaloniki}], ["The meeting has been pushed by one week, so search for that.", {outbound_date: "2026-09-25"}], ["The cabin does not matter to me after all.", {cabin: null}], ["Please see about Belfast to Heraklion on October 2nd in premium.", {flying_from: Belfast, flying_to: Heraklion, outbound_date: "2026-10-02", cabin: premium}]]
    partial: ["Look for first class seats instead.", "Try the 20th with any airline other than Hibernia.", "I need flights from Shannon where my cat can ride in the cabin."]
    other_tool: ["Can you explain what a stopover is as opposed to a layover?"]
    new_question: ["Which terminal does it go from?", "In what city does the Azure flight make its stop?", "How much would it be to add a bag?", "Do they serve a meal on it?", "How often is this flight late?", "Good. I will be needing accommodation in Athens also.", "Does an Indian citizen require a visa for Greece?", "Okay, and find me a cab to the airport for that morning."]
    action: ["That one is fine. Go on and ticket it.", "Buy the refundable one with my saved card."]
    ambiguous: ["What if I go from the other city?"]

- domain: flats to rent
  today: "2026-01-20"
  tools:
    - name: list_rentals
      description: Lists flats for rent in a neighbourhood.
      read_only: true
      parameters: {type: object, required: [neighborhood, bedrooms], properties: {neighborhood: {type: string, description: Area to live in}, bedrooms: {enum: ["1", "2", "3", "4"], description: Number of bedrooms}, max_rent: {type: string, description: Highest monthly rent in dollars}, comes_furnished: {enum: ["true", "false"], description: Whether furniture is included}}}
    - name: arrange_viewing
      description: Arranges a visit to a flat.
      read_only: false
      parameters: {type: object, required: [building_name, viewing_date], properties: {building_name: {type: string, description: Name of the building}, viewing_date: {type: string, description: Date as YYYY-MM-DD}}}
  rounds:
    - question: We are searching for a two bedroom apartment in Ballard, not more than 2800.
      tool: list_rentals
      arguments: {neighborhood: Ballard, bedrooms: "2", max_rent: "2800"}
      result:
        - {building_name: Alder Court, street_address: 5512 20th Avenue NW, monthly_rent: "2550", bathrooms: "2", floor_area_sqft: "910", allows_pets: "true", in_unit_laundry: "true", leasing_phone: "206-555-0139", vacant_from: "2026-02-15", deposit: "1500"}
        - {building_name: The Locksley, street_address: 3020 NW Market Street, monthly_rent: "2390", bathrooms: "1", floor_area_sqft: "820", allows_pets: "false", in_unit_laundry: "false", leasing_phone: "206-555-0172", vacant_from: "2026-02-01", deposit: "1000"}
      answer: Alder Court has one at 2,550 dollars a month. Would you like me to arrange a viewing?
  cases:
    presentation: ["Show the two apartments side by side.", "My wife reads only Korean, can you translate what you said?", "Tell me that rent as a yearly amount instead."]
    answered: ["We have a beagle. Would he be welcome?", "How big is the place?", "Is there a washing machine inside the apartment itself?", "How soon could we move in?", "How many baths does it come with?", "Who do I call if I want to speak to the leasing office?", "How much money must we put down up front as security?", "Did you find any apartment besides this one?", "On which avenue is the building, and what is the square footage?"]
    small_talk: ["Apartment hunting is so tiring, honestly."]
    refresh: ["Places get taken so quickly. Is it still on the market right now?", "The agent told me she just lowered the rent, can you see?"]
    changed: [["Please look for other ones in Fremont.", {neighborhood: Fremont}], ["We are expecting a baby, so better search for three bedrooms.", {bedrooms: "3"}], ["What else is there if we can go up to 3200?", {max_rent: "3200"}], ["Find me ones that already have the furniture.", {comes_furnished: "true"}], ["Any other apartments? Maybe a one bedroom in Queen Anne below 2000.", {bedrooms: "1", neighborhood: Queen Anne, max_rent: "2000"}], ["Take away the price limit and show me what there is.", {max_rent: null}]]
    partial: ["I would like something in Wallingford with a balcony facing south.", "Can you search for studios instead?"]
    other_tool: ["What are the legal rules on getting a deposit like that returned?"]
    new_question: ["Are water and electricity included in the rent?", "How much is the deposit for a pet?", "On what floor is it?", "How large is the main bedroom?", "Are the schools around there any good?", "I will also need a moving company, can you look for one?", "Let us switch to my bank. How much do I have in savings?"]
    action: ["Send in a rental application for The Locksley.", "Add both of them to my favourites."]
    reply: ["Yes please, I would love to see it.", "Yes, on Saturday if they can.", "No, I must talk with my wife first.", "Please do. Will somebody meet us at the door?", "That would be very kind of you."]
    ambiguous: ["And in that other area we talked about last year?"]

- domain: music player
  today: "2026-08-12"
  tools:
    - name: look_up_tracks
      description: Finds songs in the catalogue.
      read_only: true
      parameters: {type: object, required: [], properties: {singer: {type: string, description: Name of the artist}, style: {type: string, description: Musical genre}, record_title: {type: string, description: Name of the album}, release_year: {type: string, description: Year of release}}}
    - name: start_playback
      description: Plays a song on a speaker.
      read_only: false
      parameters: {type: object, required: [track_title], properties: {track_title: {type: string, description: Name of the song}, speaker: {enum: [kitchen, lounge, bedroom], description: Where to play it}}}
  rounds:
    - question: I am in the mood for some folk songs by Marnie Vale.
      tool: look_up_tracks
      arguments: {singer: Marnie Vale, style: folk}
      result:
        - {track_title: Salt on the Window, singer: Marnie Vale, record_title: Low Tide Letters, release_year: "2019", style: folk, running_time: "3:48", explicit_lyrics: "false"}
        - {track_title: Paper Orchard, singer: Marnie Vale, record_title: Low Tide Letters, release_year: "2019", style: folk, running_time: "4:21", explicit_lyrics: "false"}
        - {track_title: Nine Crows, singer: Marnie Vale, record_title: Kindling, release_year: "2023", style: folk, running_time: "2:57", explicit_lyrics: "true"}
        - {track_title: Winter Post, singer: Marnie Vale, record_title: First Frost, release_year: "2014", style: folk, running_time: "5:10", explicit_lyrics: "false"}
      answer: I found four songs. You might enjoy Salt on the Window.
  cases:
    presentation: ["What was that title again? The kettle was boiling.", "Number the songs from one to four for me.", "Order them with the latest release on top.", "Only the title please, without the other talk."]
    answered: ["Which album is that taken from?", "When did this song come out?", "Is it a long song?", "My kids are in the room. Is there any swearing in it?", "I have heard that one too many times. Something else, please.", "What are the remaining three called?", "Nice. What kind of music is it classed as, and from what year?", "Which of these is her oldest?", "Are any two of them on the same record?", "Can you propose another track?", "Who is it that sings it?"]
    small_talk: ["Oh, that song brings back memories.", "You have good taste, my friend.", "Thanks, I only wanted to know the name."]
    refresh: ["She dropped a new single an hour ago, so search her folk songs again.", "Could you reload these results? I feel some are missing."]
    changed: [["Do you have other songs? I would like something by Idris Coyle.", {singer: Idris Coyle}], ["Has she done any country?", {style: country}], ["Look up the songs from her album Harbour Lights.", {record_title: Harbour Lights}], ["Find me some different ones, from 2021.", {release_year: "2021"}], ["I am tired of her. Search for reggae by anybody.", {singer: null, style: reggae}], ["It does not have to be folk, anything of hers is okay.", {style: null}], ["I would prefer to find some soul music from The Velvet Hours.", {style: soul, singer: The Velvet Hours}], ["What else have you got, say bluegrass of 1998, no matter the artist?", {style: bluegrass, release_year: "1998", singer: null}]]
    partial: ["Find her pop songs that are fast enough for running.", "I want folk by anyone who is not Marnie Vale."]
    other_tool: ["What makes a song get marked as explicit?"]
    new_question: ["Who wrote the words for it?", "How long is the entire album?", "Can you write out the lyrics in Spanish?", "In which year was she born?", "Is she going on tour anywhere near me?", "Lovely. Now I want to find a movie for later tonight.", "Did that song win any award?", "Okay, and what time is my first meeting tomorrow?"]
    action: ["That is a good one. Play it in the kitchen.", "Put Nine Crows on for me.", "Add all four to my road trip playlist."]
    ambiguous: ["Find the one by that other lady.", "How about the thing I liked before?"]

- domain: personal banking transfers
  today: "2026-10-13"
  tools:
    - name: read_account
      description: Shows the balance and details of one of the user's accounts.
      read_only: true
      parameters: {type: object, required: [account_kind], properties: {account_kind: {enum: [everyday, savings, joint], description: Which account}, as_of: {type: string, description: Date of the balance as YYYY-MM-DD}}}
    - name: send_money
      description: Sends money to a person.
      read_only: false
      parameters: {type: object, required: [account_kind, payee, sum], properties: {account_kind: {enum: [everyday, savings, joint], description: Account to pay from}, payee: {type: string, description: Who receives the money}, sum: {type: string, description: Amount in dollars}}}
  rounds:
    - question: How much money is there in my everyday account?
      tool: read_account
      arguments: {account_kind: everyday}
      result:
        - {account_kind: everyday, account_ending: "4471", ledger_balance: "3218.64", available_funds: "3090.14", pending_total: "128.50", overdraft_limit: "500", daily_send_limit: "2000", last_deposit_date: "2026-10-09"}
      answer: You have about 3,090 dollars available in your everyday account.
    - question: Then send 450 to Yolanda.
      answer: I will send 450 dollars from your everyday account to Yolanda. Shall I proceed?
  cases:
    presentation: ["Say the available amount to the cent, not rounded.", "Repeat the transfer details, I want to hear them carefully.", "Could you state that in Tagalog for my father?"]
    answered: ["Wait a second. How much will remain available after it goes?", "What is the most I am allowed to send in one day?", "Which digits does that account end with?", "First, is there any amount that has not cleared yet?", "How far can I go below zero?", "When did money last come into it?", "Do I have enough to cover this?", "What is the balance if you count in the pending part?"]
    small_talk: ["Money goes out faster than it comes in, eh."]
    refresh: ["Hang on, my salary should have landed a moment ago. Look at the balance again.", "I just paid for groceries, so what is in there now?", "Update that figure before anything is sent."]
    changed: [["Before you do, how much is in my savings?", {account_kind: savings}], ["Let me first see the account I share with my husband, the joint one.", {account_kind: joint}], ["Hold on, what was the balance on the first of October?", {as_of: "2026-10-01"}], ["Tell me first what the savings stood at yesterday.", {account_kind: savings, as_of: "2026-10-12"}], ["I want to check the joint balance as of the end of last month.", {account_kind: joint, as_of: "2026-09-30"}]]
    partial: ["First show me the balance of my retirement account.", "What did the savings hold at exactly noon on Friday?"]
    other_tool: ["I never understood what ledger balance means. Can you explain?", "How does an overdraft work, by the way?"]
    new_question: ["Which shops are those pending charges from?", "How large was that last deposit?", "How much did I send to Yolanda last time?", "Is there a fee for this kind of transfer?", "What is the daily limit for cash withdrawals?", "Where is the closest branch to me?", "Put that aside. I want to look at flights to Manila."]
    action: ["Also freeze my debit card, I cannot find it.", "Raise my daily limit to 3000."]
    reply: ["Yes, send it off.", "That is right. How many days until she receives it?", "No, make it 400 dollars.", "No, take it out of my savings rather.", "Stop, I do not want to send anything.", "Please proceed, and thank you.", "Everything is in order.", "Sorry, no, it should go to Yusuf.", "Okay do it. Will I get a receipt?"]
    ambiguous: ["How much is in the other account?"]

- domain: hair salons
  today: "2026-03-24"
  tools:
    - name: find_salons
      description: Finds hair salons.
      read_only: true
      parameters: {type: object, required: [locality], properties: {locality: {type: string, description: Town or district}, hair_service: {type: string, description: Service that is wanted}, unisex: {enum: ["True", "False"], description: Whether the salon serves both men and women}}}
    - name: book_chair
      description: Books a salon appointment.
      read_only: false
      parameters: {type: object, required: [salon_name, slot], properties: {salon_name: {type: string, description: Name of the salon}, slot: {type: string, description: Date and time of the visit}}}
  rounds:
    - question: Help me to find a salon in Croydon for a haircut.
      tool: find_salons
      arguments: {locality: Croydon, hair_service: haircut}
      result:
        - {salon_name: Fringe Benefits, shop_address: 9 Surrey Street, telephone: "020 7946 0311", review_average: "4.3", review_count: "212", unisex: "True", cut_price_gbp: "34", takes_walk_ins: "True"}
        - {salon_name: Maison Odette, shop_address: 77 George Street, telephone: "020 7946 0458", review_average: "4.9", review_count: "58", unisex: "False", cut_price_gbp: "55", takes_walk_ins: "False"}
        - {salon_name: Snip Yard, shop_address: 140 South End, telephone: "020 7946 0820", review_average: "3.9", review_count: "131", unisex: "True", cut_price_gbp: "22", takes_walk_ins: "True"}
      answer: Fringe Benefits is a popular salon in Croydon.
    - question: Anything else?
      answer: There is also Maison Odette on George Street. What do you think of that one?
  cases:
    presentation: ["How is that name written?", "Come again? I missed the street.", "Please put the salons in alphabetical order."]
    answered: ["Do customers speak well of it?", "Do they cut for men and women both?", "What would a cut set me back there?", "Can I just turn up without an appointment?", "I need their contact details, please.", "Still not convinced. Is there a third?", "Is it dearer than the first salon you said?", "How many people have reviewed it?", "What house number on George Street?", "Go back to the first salon, what was its rating?"]
    small_talk: ["My hair is truly a disaster these days, haha."]
    refresh: ["I posted a review for them a minute ago. Has the score moved?", "Do the same salon search from scratch, please."]
    changed: [["Could you try around Bromley for other salons?", {locality: Bromley}], ["What I really want is box braids. Who does those?", {hair_service: box braids}], ["Find some other place, in Crystal Palace, for highlights.", {locality: Crystal Palace, hair_service: highlights}], ["Redo the search with unisex salons only.", {unisex: "True"}], ["Not a haircut, I meant a keratin treatment.", {hair_service: keratin treatment}], ["Are there more in Sutton? It must be a unisex one.", {locality: Sutton, unisex: "True"}]]
    partial: ["Look for one in Purley which uses only vegan products.", "I want a salon for a perm that is open after eight at night."]
    other_tool: ["What does the word unisex mean? English is my third language."]
    new_question: ["What do they ask for colouring?", "Who is their best stylist?", "Read me the most recent review.", "Is there a tram stop close to it?", "Can I pay there by card?", "Next thing, I have to find a dress shop for a wedding.", "Alright. Could you also search for a skin doctor?"]
    action: ["Book me in at Snip Yard on Friday at three.", "Ring Fringe Benefits for me."]
    reply: ["That one appeals to me more.", "Yes, that is the sort of place I had in mind.", "I think it will do nicely, thank you.", "Hmm, no, I do not fancy it.", "Sounds posh. I am happy with it."]
    ambiguous: ["Is it as good as the one she goes to?"]

- domain: phone repair
  today: "2026-11-03"
  tools:
    - name: find_repair_shops
      description: Finds shops that repair a device.
      read_only: true
      parameters: {type: object, required: [device_model, fault, city], properties: {device_model: {type: string, description: Model of the device}, fault: {type: string, description: What is broken}, city: {type: string, description: City of the shop}, same_day: {enum: ["true", "false"], description: Whether the repair is done on the same day}}}
    - name: book_repair
      description: Books a repair slot.
      read_only: false
      parameters: {type: object, required: [shop_name, drop_off], properties: {shop_name: {type: string, description: Name of the shop}, drop_off: {type: string, description: Date and time to bring the device}}}
  rounds:
    - question: The screen of my Pixel 8 is cracked. Who can fix it in Leeds?
      tool: find_repair_shops
      arguments: {device_model: Pixel 8, fault: cracked screen, city: Leeds}
      result:
        - {shop_name: Mend My Mobile, quote_gbp: "129", customer_rating: "4.6"}
        - {shop_name: Circuit Clinic, quote_gbp: "149", customer_rating: "4.8"}
      answer: Mend My Mobile can do it for 129 pounds.
    - question: Okay, book that for tomorrow at eleven.
      tool: book_repair
      arguments: {shop_name: Mend My Mobile, drop_off: "2026-11-04 11:00"}
      result:
        - {job_number: "R-20988", shop_name: Mend My Mobile, drop_off: "2026-11-04 11:00", ready_by: "2026-11-04 13:30", shop_address: 26 Vicar Lane, shop_phone: "0113 496 0755", quote_gbp: "129", deposit_paid_gbp: "20", warranty_months: "12", part_grade: OEM, loan_phone: "false", technician_name: Farid}
      answer: Done. Mend My Mobile expects you tomorrow at 11 am.
  cases:
    presentation: ["I can barely read on this broken screen, so use capital letters.", "Squeeze the booking into a single line.", "Tell me that once again, in Polish this time."]
    answered: ["Brilliant. When can I have my phone back?", "Where do I have to bring it?", "For how long is the work guaranteed?", "Will they lend me a handset in the meantime?", "Who should I ask for when I walk in?", "How much is left to pay after the deposit?", "Thanks. What do I quote at the counter to identify my job?", "What grade of part are they putting in?", "Is there a number to call in case I am running late?", "So how many hours will I be without it?", "Was the other shop rated higher than this one?", "Have I already paid anything?"]
    small_talk: ["What a relief, thank you ever so much.", "That will teach me to drop it on the stairs.", "Cheers, we are all finished here."]
    refresh: ["Get fresh quotes from the Leeds shops for the same repair, just to be safe."]
    changed: [["Great. Can you also find who would fix the same thing on an iPhone 13?", {device_model: iPhone 13}], ["Now search for shops that deal with a weak battery on it.", {fault: weak battery}], ["Just to compare, what shops are there in Bradford?", {city: Bradford}], ["My son has a Galaxy S22 with water damage. Look for a shop in York.", {device_model: Galaxy S22, fault: water damage, city: York}], ["List the shops again but only those doing it the same day.", {same_day: "true"}], ["Which places could sort out a loose charging port, over in Harrogate?", {fault: loose charging port, city: Harrogate}]]
    partial: ["Search for repairers in Wakefield that come to your house.", "Look for other shops, but only ones authorised by Google."]
    other_tool: ["It says OEM. What does that stand for?"]
    new_question: ["Will my photos be wiped during the repair?", "How long is the guarantee at Circuit Clinic?", "What time does the shop shut?", "How many years has Farid been doing this?", "Is the deposit refundable if I do not show up?", "Super. Find me a cafe where I can wait.", "Which bus goes to Vicar Lane from Headingley?", "How much does a brand new Pixel cost these days?", "Does my home insurance cover this?"]
    action: ["Move it to two in the afternoon, please.", "Set an alarm for an hour before.", "Call it off, my neighbour says he can fix it.", "Pay the remainder now from my card."]
    ambiguous: ["And can they look at the other problem?"]
