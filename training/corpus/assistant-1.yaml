- domain: restaurant finder
  today: "2026-03-10"
  tools:
    - name: search_eateries
      description: Finds places to eat in a town.
      read_only: true
      parameters: {type: object, required: [town, food_style], properties: {town: {type: string, description: Town or city to eat in}, food_style: {type: string, description: Kind of food served}, cost_band: {enum: [budget, midrange, upscale], description: How costly the place is}, terrace: {enum: ["true", "false"], description: Whether there are tables outdoors}}}
    - name: hold_table
      description: Reserves a table at a restaurant.
      read_only: false
      parameters: {type: object, required: [eatery_name, day, arrival_time, diners], properties: {eatery_name: {type: string, description: Name of the restaurant}, day: {type: string, description: Day of the meal as YYYY-MM-DD}, arrival_time: {type: string, description: Time as HH:MM}, diners: {type: string, description: Number of people eating}}}
  rounds:
    - question: I am wanting to eat some Lebanese food in Bristol, can you find a place for me?
      tool: search_eateries
      arguments: {town: Bristol, food_style: Lebanese}
      result:
        - {eatery_name: Cedar and Sumac, street_line: 41 Gloucester Road, contact_number: "0117 496 0141", cost_band: midrange, guest_score: "4.5", pours_alcohol: "true", live_band: "false", meat_free_dishes: "true", closes_at: "22:30"}
        - {eatery_name: Little Byblos, street_line: 8 Cotham Hill, contact_number: "0117 496 0388", cost_band: budget, guest_score: "4.1", pours_alcohol: "false", live_band: "false", meat_free_dishes: "true", closes_at: "21:00"}
        - {eatery_name: Zahle Rooms, street_line: 120 Whiteladies Road, contact_number: "0117 496 0972", cost_band: upscale, guest_score: "4.7", pours_alcohol: "true", live_band: "true", meat_free_dishes: "false", closes_at: "23:30"}
      answer: I found three restaurants. How about Cedar and Sumac?
  cases:
    presentation: ["Sorry, I did not catch the name. Could you say it one more time?", "Can you spell that restaurant for me letter by letter?", "Please tell the same thing in French, my mother is listening."]
    answered: ["Where exactly is this place situated?", "That could work. Is it possible to have a glass of wine there?", "Give me a number that I can ring them on, please.", "Will there be musicians playing while we eat?", "Is it going to be heavy on my wallet?", "My daughter does not eat meat. Do they have something for her?", "Tell me how people have rated it and until what hour they stay open.", "Hmm, what else did you come up with?", "I ate there only last week. Please suggest me a different restaurant.", "Which of the three is liked the most by its guests?"]
    small_talk: ["Goodness, I am getting hungry just from talking about it."]
    refresh: ["I think a new Lebanese place was added a minute ago. Could you run that search over?", "Please look it up once more in case the listings have changed."]
    changed: [["Are there any other choices? I would rather have Ethiopian food.", {food_style: Ethiopian}], ["Can you find me something else, but in Bath?", {town: Bath}], ["On second thought I feel like dim sum, and we will be in Cardiff.", {food_style: dim sum, town: Cardiff}], ["Please search only for the ones where we can sit outside.", {terrace: "true"}], ["What other places do you have? Look for a budget pizza place.", {food_style: pizza, cost_band: budget}], ["My husband says no Lebanese. Try Sri Lankan instead.", {food_style: Sri Lankan}], ["I want to see upscale seafood restaurants around Weston-super-Mare.", {cost_band: upscale, food_style: seafood, town: Weston-super-Mare}]]
    partial: ["Find me a Turkish one that has a play corner for children.", "Look in Bath for any sort of food except for curry."]
    other_tool: ["What do you mean exactly when a place is called midrange?"]
    new_question: ["Do they have a car park of their own?", "What time do they open in the morning?", "How much is the mixed grill over there?", "What is the phone number of the pub next door to it?", "Okay. I also need a hotel room in Bristol for the same night.", "Is it going to rain there this evening?", "Could you list their desserts for me in bullet points?", "Before that, I would like to see what films are showing nearby."]
    action: ["Book a table at Zahle Rooms for four people at eight tonight.", "Please text the address to my husband."]
    reply: ["That one sounds lovely to me.", "Yes, I think that will suit us very well.", "No, thank you, I will leave it for now.", "Cedar and Sumac is fine, thanks.", "Sure, why not.", "I like the sound of it, yes."]
    ambiguous: ["And what about that other place, you know the one?"]

- domain: intercity coach travel
  today: "2026-04-14"
  tools:
    - name: find_coaches
      description: Lists coach departures between two cities on a day.
      read_only: true
      parameters: {type: object, required: [start_city, end_city, travel_day], properties: {start_city: {type: string, description: City where the trip begins}, end_city: {type: string, description: City where the trip ends}, travel_day: {type: string, description: Day of travel as YYYY-MM-DD}, riders: {enum: ["1", "2", "3", "4", "5"], description: Number of people travelling}, ticket_class: {enum: [saver, flexible], description: Kind of fare}}}
    - name: buy_coach_seats
      description: Buys seats on a coach.
      read_only: false
      parameters: {type: object, required: [trip_code, riders], properties: {trip_code: {type: string, description: Code of the departure}, riders: {type: string, description: Number of seats}}}
  rounds:
    - question: I have to get from Toronto to Ottawa by coach this Friday. It is only me.
      tool: find_coaches
      arguments: {start_city: Toronto, end_city: Ottawa, travel_day: "2026-04-17", riders: "1"}
      result:
        - {trip_code: "MC210", leaves_at: "07:15", arrives_at: "12:20", boarding_stop: Union Terminal, alighting_stop: Catherine Street, changes_count: "0", fare_cad: "48", onboard_wifi: "true"}
        - {trip_code: "MC244", leaves_at: "10:40", arrives_at: "16:35", boarding_stop: Yorkdale, alighting_stop: Catherine Street, changes_count: "1", fare_cad: "36", onboard_wifi: "false"}
        - {trip_code: "MC290", leaves_at: "17:00", arrives_at: "22:10", boarding_stop: Union Terminal, alighting_stop: St. Laurent, changes_count: "0", fare_cad: "54", onboard_wifi: "true"}
      answer: There are three coaches. The first goes at 7:15 am and costs 48 dollars.
  cases:
    presentation: ["Would you put those departures in a small table for me?", "I am used to the 24 hour clock, so please say it in that way.", "You are speaking too quickly for me. Once again, slowly."]
    answered: ["From which station am I leaving?", "Alright. And where does it drop me off?", "Do I need to switch buses somewhere on the way?", "At what hour will I reach Ottawa?", "That is awfully early. What other coaches are there?", "How long will I be sitting on that bus altogether?", "Can I get on the internet during the ride?", "Which one is the lowest in price?", "Tell me both terminals, the starting one and the ending one.", "When does the last of them go?", "How much would I save with the 10:40?", "Is there not another one you can offer?"]
    small_talk: ["Very good, that is all I was wanting to know.", "You have been a big help to me, goodbye.", "Oh, that is less than I feared."]
    refresh: ["These fares jump around all the time. Is it still 48 at this moment?", "Kindly check the timetable one more time for me.", "I heard they just put on extra coaches, so have another look."]
    changed: [["Is there anything else? I could go on Saturday instead.", {travel_day: "2026-04-18"}], ["Show me other coaches, I want to go to Kingston now.", {end_city: Kingston}], ["My two cousins are joining, so search for three people.", {riders: "3"}], ["I made a mistake, I am starting from Hamilton.", {start_city: Hamilton}], ["Okay, and for coming back from Ottawa to Toronto on the 20th?", {start_city: Ottawa, end_city: Toronto, travel_day: "2026-04-20"}], ["What do you have with a flexible ticket?", {ticket_class: flexible}], ["Could you look for other buses tomorrow, going to Niagara Falls, for two of us?", {travel_day: "2026-04-15", end_city: Niagara Falls, riders: "2"}], ["Try one day earlier and keep the answer short.", {travel_day: "2026-04-16"}]]
    partial: ["Search again for a group of eleven people.", "I need one on Sunday that will carry my bicycle."]
    other_tool: ["What is counted as a change on a coach journey, in general?"]
    new_question: ["How many suitcases am I permitted to bring?", "Is there a toilet on board?", "What is the fare for a child on that one?", "Which bay does it pull out from?", "Fine. How much would the train cost for the same trip?", "Thanks for that. Now help me find somewhere to sleep in Ottawa.", "What are some nice things to see once I get there?", "How long do I have to wait at the change on the 10:40?", "I would also like to rent a car when I arrive."]
    action: ["That works for me. Please get me a seat on it.", "I will take the five o'clock one, buy the ticket.", "Put this departure into my calendar."]
    ambiguous: ["Could we do it on the other day instead?"]

- domain: hotel reservations
  today: "2026-05-05"
  tools:
    - name: search_hotels
      description: Finds hotels in a city.
      read_only: true
      parameters: {type: object, required: [city], properties: {city: {type: string, description: City of the stay}, star_class: {enum: ["2", "3", "4", "5"], description: Stars of the hotel}, district: {type: string, description: Part of the city}, pets_welcome: {enum: ["True", "False"], description: Whether animals may stay}}}
    - name: book_room
      description: Books a hotel room.
      read_only: false
      parameters: {type: object, required: [hotel_title, first_night, nights], properties: {hotel_title: {type: string, description: Name of the hotel}, first_night: {type: string, description: Arrival date as YYYY-MM-DD}, nights: {type: string, description: Number of nights}}}
  rounds:
    - question: Please find me a four star hotel in Lisbon.
      tool: search_hotels
      arguments: {city: Lisbon, star_class: "4"}
      result:
        - {hotel_title: Casa do Miradouro, star_class: "4", district: Alfama, nightly_rate_eur: "138"}
        - {hotel_title: Tejo Garden, star_class: "4", district: Belem, nightly_rate_eur: "121"}
      answer: Casa do Miradouro is a four star hotel in Alfama.
    - question: Good, reserve it from the 21st of May for three nights.
      tool: book_room
      arguments: {hotel_title: Casa do Miradouro, first_night: "2026-05-21", nights: "3"}
      result:
        - {booking_ref: "CM-77410", hotel_title: Casa do Miradouro, first_night: "2026-05-21", nights: "3", nightly_rate_eur: "138", street_address: Rua dos Remedios 63, front_desk_phone: "+351 21 555 0164", breakfast_included: "True", smoking_permitted: "False", check_in_from: "15:00", room_kind: double}
      answer: Your room is booked for three nights from May 21.
  cases:
    presentation: ["Write that as a short note which I could show to my wife.", "Can I have the confirmation in Portuguese as well?", "Pardon me, what did you just say?", "Now lay the booking out line by line."]
    answered: ["Thank you so much. What am I paying for each night?", "And what does it come to for the whole stay?", "What street should I tell to the taxi driver?", "Great. How can I reach the reception?", "Do they feed us in the morning?", "Am I allowed to light a cigarette in the room?", "How early can we get our keys?", "I need the reference code and their address, please.", "What sort of room did I end up with?", "So on which date do I leave?", "Just out of curiosity, was the second hotel cheaper?", "Remind me which neighbourhood it is in."]
    small_talk: ["Wonderful, I can hardly wait for this trip.", "I appreciate it. There is nothing more for today.", "That was easier than I expected."]
    refresh: ["Run the Lisbon hotel search afresh, I want to see whether the rates have dropped."]
    changed: [["Thanks. Now look for hotels in Porto too.", {city: Porto}], ["My boss is also coming. Could you search the five star ones?", {star_class: "5"}], ["What other hotels are there in the Chiado area?", {district: Chiado}], ["Afterwards we go to Faro. Find a three star place there.", {city: Faro, star_class: "3"}], ["Show me Lisbon hotels again without caring about the stars.", {star_class: null}], ["For my sister, please search for ones that accept a dog.", {pets_welcome: "True"}]]
    partial: ["Now find hotels in Sintra that have a heated pool.", "Search Lisbon hotels once more, anywhere but the old town."]
    other_tool: ["What does a hotel have to offer in order to get four stars?"]
    new_question: ["By what time must we be out of the room on the last day?", "Does the building have an elevator?", "What is the phone number of Tejo Garden?", "Between which hours is the breakfast served?", "How much is the city tax on top of that?", "Perfect. Next I need a flight to Lisbon on that day.", "Thanks a lot. Can you recommend a fish restaurant close by?", "How warm will it be while I am there?", "I want to know my checking account balance now.", "Summarize their guest reviews in two lines."]
    action: ["Please add one more night to it.", "I have changed my mind, cancel that room.", "Email the confirmation to me.", "Reserve a second room for my parents on the same dates."]
    ambiguous: ["Can you do the same for them?"]

- domain: concert tickets
  today: "2026-06-03"
  tools:
    - name: browse_gigs
      description: Finds live music events in a city.
      read_only: true
      parameters: {type: object, required: [city], properties: {city: {type: string, description: City of the event}, music_style: {type: string, description: Style of music}, performer: {type: string, description: Name of the act}, gig_date: {type: string, description: Date as YYYY-MM-DD}}}
    - name: purchase_gig_tickets
      description: Buys tickets for an event.
      read_only: false
      parameters: {type: object, required: [performer, gig_date, quantity], properties: {performer: {type: string, description: Name of the act}, gig_date: {type: string, description: Date as YYYY-MM-DD}, quantity: {enum: ["1", "2", "3", "4", "5", "6"], description: Number of tickets}}}
  rounds:
    - question: Is there some jazz going on in Chicago?
      tool: browse_gigs
      arguments: {city: Chicago, music_style: jazz}
      result:
        - {performer: Odile Marsh Quartet, gig_date: "2026-06-06", show_starts: "20:00", doors_open: "19:00", hall_name: The Copper Room, hall_address: 914 West Fulton Street, ticket_usd: "42", minimum_age: "21", seated: "true"}
        - {performer: Brass Meridian, gig_date: "2026-06-12", show_starts: "21:00", doors_open: "20:15", hall_name: Lantern Hall, hall_address: 2200 North Clark Street, ticket_usd: "30", minimum_age: "18", seated: "false"}
      answer: The Odile Marsh Quartet plays The Copper Room on June 6 at 8 pm.
    - question: I would like two tickets for that.
      answer: Two tickets for the Odile Marsh Quartet on June 6 at The Copper Room. Have I got that right?
  cases:
    presentation: ["Read those details back to me again, there was noise here.", "Could you phrase that with simpler English words?", "Put the order as a list so it is easy to look over."]
    answered: ["Wait, before I agree, how much is one ticket?", "First tell me the street address of the venue.", "Hold on. Is there an age limit to get in?", "Will we have chairs or must we stand all night?", "From what time do they let people inside?", "Before confirming, what was the other concert you found?", "What would the pair cost me together?", "Is Brass Meridian any cheaper than this?"]
    small_talk: ["I have not been to a concert in ages, you know."]
    refresh: ["Before I commit, reload the listing and see that the price has not moved.", "My friend says the schedule was updated just now. Pull it up again."]
    changed: [["Hold off on that. Are there any blues shows instead?", {music_style: blues}], ["Wait, first show me what jazz there is in Milwaukee.", {city: Milwaukee}], ["Let me see other events first, something on June 13th.", {gig_date: "2026-06-13"}], ["Actually, search whether Tobias Wren is playing, in whatever style.", {performer: Tobias Wren, music_style: null}], ["Can you look for something different, like salsa in Evanston?", {music_style: salsa, city: Evanston}], ["Before buying I want to see what is on tomorrow.", {gig_date: "2026-06-04"}]]
    partial: ["First look for folk concerts that are held in the open air.", "Search for soul shows under twenty dollars before I decide."]
    other_tool: ["What is a quartet, if I may ask?"]
    new_question: ["How long does the performance last?", "Who is the opening act?", "What do they charge for the VIP seats?", "Wait, is there a booking fee added to it?", "Leave that for a moment and find me a steakhouse near the hall.", "How do I get there by subway?", "Do I have anything in my calendar that evening?"]
    action: ["Play me one of their songs first.", "Forward the event details to Marcus."]
    reply: ["Yes, you have it exactly.", "That is correct. What is the address of the place?", "Right, go ahead. How much will I be charged?", "No, I need three tickets, not two.", "No, please do not buy them.", "Yep. And is there a coat check at the venue?", "Not quite, make it just one.", "Confirmed from my side."]
    ambiguous: ["Is it the same as that time before?"]

- domain: dental appointments
  today: "2026-02-09"
  tools:
    - name: find_dentists
      description: Finds dentists in a suburb.
      read_only: true
      parameters: {type: object, required: [suburb], properties: {suburb: {type: string, description: Suburb of the practice}, treatment: {type: string, description: Treatment that is needed}, sees_children: {enum: ["yes", "no"], description: Whether children are treated}}}
    - name: make_dental_visit
      description: Makes an appointment with a dentist.
      read_only: false
      parameters: {type: object, required: [dentist_name, visit_date, visit_time], properties: {dentist_name: {type: string, description: Name of the dentist}, visit_date: {type: string, description: Date as YYYY-MM-DD}, visit_time: {type: string, description: Time as HH:MM}}}
  rounds:
    - question: I need a dentist in Parramatta for a cleaning.
      tool: find_dentists
      arguments: {suburb: Parramatta, treatment: cleaning}
      result:
        - {dentist_name: Dr. Anika Rao, practice_address: 17 Macquarie Street, reception_phone: "02 5550 1187", does_cosmetic_work: "yes", cleaning_fee_aud: "145", patient_rating: "4.8", years_practising: "14", step_free_entry: "yes"}
        - {dentist_name: Dr. Colin Feeney, practice_address: 202 Church Street, reception_phone: "02 5550 6620", does_cosmetic_work: "no", cleaning_fee_aud: "120", patient_rating: "4.2", years_practising: "26", step_free_entry: "no"}
      answer: Dr. Anika Rao practises in Parramatta and is well rated.
    - question: She seems good. Make me an appointment with her.
      answer: Certainly. On which day and at what time would you like to go?
  cases:
    presentation: ["I am sorry, what was it you asked me?", "Please repeat in Hindi, it is easier for me.", "Give me the dentist details once more but briefly."]
    answered: ["Before I pick a day, where is her office?", "How much is she going to charge me for this?", "Does she also do work to make the teeth look prettier?", "Has she been a dentist for long?", "I use a walker. Can I get in without climbing stairs?", "Let me have the number for her front desk first.", "Actually, was there any other dentist?", "You said well rated, but what is the score?", "Who is the more experienced of the two?"]
    small_talk: ["Ugh, I have always been frightened of dentists."]
    refresh: ["I believe she has moved premises this week. Fetch the listing again, please.", "Can you recheck that those fees are the present ones?"]
    changed: [["Wait, could you look for somebody in Blacktown instead?", {suburb: Blacktown}], ["In fact it is a root canal that I need. Who is there for that?", {treatment: root canal}], ["Search for ones who take kids, since my son needs to go as well.", {sees_children: "yes"}], ["Let me see other dentists first, for teeth whitening in North Ryde.", {treatment: teeth whitening, suburb: North Ryde}], ["Forget about the cleaning part and show every dentist in the suburb.", {treatment: null}], ["I work in Surry Hills, so maybe check who is available there.", {suburb: Surry Hills}]]
    partial: ["Could you find one in Auburn who speaks Tamil?", "I would prefer to see the dentists who offer laughing gas."]
    other_tool: ["What falls under the term cosmetic work in dentistry?"]
    new_question: ["Does she accept my health fund?", "What does she charge for a filling?", "At which university did she study?", "Which days am I free next week?", "Is the practice open on Saturdays?", "Before that, find me a pharmacy which is open late.", "I also need to look for a barber in that area."]
    action: ["Save her number into my contacts.", "Also cancel the old appointment I have with Dr. Lim."]
    reply: ["This Thursday at half past ten, if possible.", "I would like the 18th, at 2 in the afternoon.", "Tomorrow morning.", "Let us say quarter to four.", "Any day is fine as long as it is after lunch.", "Next Monday at nine. And what is her address?", "I am not sure yet, so do not book anything.", "Please try for February 20th around noon."]
    ambiguous: ["How much was that other thing?"]

- domain: weather forecast
  today: "2026-07-08"
  tools:
    - name: get_day_forecast
      description: Gives the forecast for a place on a day.
      read_only: true
      parameters: {type: object, required: [place], properties: {place: {type: string, description: Name of the town}, day: {type: string, description: Day of the forecast as YYYY-MM-DD}}}
  rounds:
    - question: Could you tell me how the weather is going to be in Duluth tomorrow?
      tool: get_day_forecast
      arguments: {place: Duluth, day: "2026-07-09"}
      result:
        - {place: Duluth, day: "2026-07-09", high_f: "77", low_f: "58", rain_chance_pct: "23", humidity_pct: "64", wind_mph: "11", uv_index: "7", sunset_time: "21:03"}
      answer: Tomorrow in Duluth expect a high of 77 degrees and about a one in four chance of rain.
  cases:
    presentation: ["I do not understand Fahrenheit. What is that in Celsius?", "Give me the exact rain percentage rather than one in four.", "Say it again like you would to a small child.", "No need to look it up again, only repeat it."]
    answered: ["How hard is it going to blow?", "Okay. Will the air feel muggy?", "And how cold does it get at its lowest?", "When will the sun go down?", "I would like to know the wind speed and the humidity too.", "How strong is the UV going to be?", "Is it more likely to stay dry than to rain?", "Will it go above eighty?", "What is the gap between the high and the low?", "Got it. Is it a breezy day or a calm one?", "That forecast is for the ninth, correct?"]
    small_talk: ["Sounds like a beautiful day for the lake.", "Okay, good to know, thank you kindly.", "That is everything. Have a nice evening yourself."]
    refresh: ["The sky has turned very dark here. Has the forecast been revised?", "Get me the newest forecast for the same day.", "That was a few hours ago, does it hold even now?"]
    changed: [["And how will it be in Bemidji?", {place: Bemidji}], ["What about the day after that?", {day: "2026-07-10"}], ["Thank you. Check Grand Marais on Sunday as well.", {place: Grand Marais, day: "2026-07-12"}], ["How windy will it be on the 15th?", {day: "2026-07-15"}], ["Sorry, I meant today and not tomorrow.", {day: "2026-07-08"}], ["Is it going to be as humid over in Eau Claire?", {place: Eau Claire}], ["Tell me for Thunder Bay, and use Celsius please.", {place: Thunder Bay}], ["I might postpone my picnic to next Monday, so look at that day.", {day: "2026-07-13"}], ["My aunt lives in St. Cloud. Will she get rain on Saturday?", {place: St. Cloud, day: "2026-07-11"}]]
    partial: ["Give me Saturday's forecast hour by hour.", "How about Friday, but only between six and eight in the morning?"]
    other_tool: ["What does that UV index actually measure?", "How do forecasters define a chance of rain?"]
    new_question: ["At what time does the sun come up?", "Which direction is the wind coming from?", "How warm is the water in the lake?", "How bad will the pollen be?", "What is the record high for that date?", "Nice. Then find me some outdoor events to go to.", "In that case I want to look for a bus to Duluth.", "How many inches would fall if it does rain?", "Good. I am also in need of a place to have lunch there."]
    action: ["Remind me at seven tomorrow to take the sunscreen.", "Share this forecast with my hiking group."]
    ambiguous: ["And how is it over at her place?", "What about on that other weekend?"]
