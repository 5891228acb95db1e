### What the server tells a teacher.

## In a room

wrong-host-key = यह इस रूम की होस्ट कुंजी नहीं है।
no-game = कोई गेम नहीं चल रहा।
end-game-first = नया गेम शुरू करने से पहले इसे खत्म करें।
game-is-over = गेम खत्म हो चुका है।
nobody-is-out = कोई आउट नहीं है।
no-closed-round = इस गेम का कोई राउंड अभी बंद नहीं हुआ।
no-open-round = कोई राउंड खुला नहीं है।
already-second-vote = यह दूसरा वोट ही चल रहा है।
no-timer-to-add-to = इस राउंड में टाइमर नहीं है, इसलिए समय नहीं बढ़ सकता।
time-is-over = इस राउंड का समय खत्म हो गया।
round-not-open = राउंड { $round } खुला नहीं है।
round-not-closed = राउंड { $round } इस गेम के बंद हो चुके राउंड में से नहीं है।
reveal-or-vote-again = वोटिंग खत्म। जवाब दिखाएँ, या दोबारा वोट कराएँ।
still-voting = वोटिंग अभी चल रही है। पहले राउंड बंद करें।
no-such-seat = सीट { $seat } पर कोई नहीं है।
nobody-to-remove = हटाने के लिए कोई नहीं है।
name-in-use = { $name } नाम यहाँ पहले से है।
name-already-shown = यह नाम पहले से दिख रहा है।
has-no-strikes = { $name } की कोई स्ट्राइक नहीं है।
already-void = यह सवाल पहले से रद्द है।
now-void = सवाल { $number } रद्द हुआ। स्कोर अपडेट हो गए।
now-rekeyed = सवाल { $number } का जवाब अब { $letters } है। स्कोर अपडेट हो गए।
now-has-new-key = सवाल { $number } का जवाब बदल गया। स्कोर अपडेट हो गए।
now-accepted = सवाल { $number } के लिए “{ $answer }” अब सही है। स्कोर अपडेट हो गए।
now-not-accepted = सवाल { $number } के लिए यह जवाब अब सही नहीं है। स्कोर अपडेट हो गए।
no-choices-to-rekey = सवाल { $number } में बदलने के लिए कोई सही विकल्प नहीं है।
nothing-to-accept = सवाल { $number } में जाँचने के लिए कोई लिखा हुआ जवाब नहीं है।
nothing-was-typed = सवाल { $number } लिखकर जवाब देने वाला नहीं था।
time-too-long = समय ज़्यादा से ज़्यादा एक दिन हो सकता है।
nothing-to-draw = इस लेवल और इस विषय का कोई सवाल नहीं है। दोनों में से एक बदलें।
teams-on-roster = क्लास लिस्ट में टीमें पहले से तय हैं, इसलिए दूसरी टीमें नहीं बन सकतीं।
teams-out-of-range = गेम में 2 से { $most } टीमें हो सकती हैं।
too-many-consoles = इस रूम में पहले से { $most } कंसोल हैं। पहले एक बंद करें।
change-undone = पिछला बदलाव सेव नहीं हुआ, इसलिए वापस ले लिया गया: { $why }।
paused-cannot-save = गेम रुका है, क्योंकि सेव नहीं हो रहा: { $why }। यह ठीक होते ही आगे चलेगा।
room-moved = यह रूम अब इस सर्वर पर नहीं है

## On a school's server. The page gives each of these its capital letter and its full stop.

wrong-teacher-key = यह इस सर्वर की टीचर कुंजी नहीं है। सर्वर चलाने वालों से कुंजी लें
upload-too-slow = अपलोड में बहुत देर लगी। कनेक्शन जाँचकर फिर कोशिश करें
upload-too-large = यह सर्वर { $megabytes } MB तक ही लेता है। सवाल कम करें
not-your-room = इस कोड का आपका कोई रूम नहीं है
too-many-rooms = आपके { $most } रूम चल रहे हैं, और इस सर्वर की यही सीमा है। पहले एक बंद करें
game-gone = गेम { $game } मौजूद नहीं है
game-being-played = गेम { $game } अभी चल रहा है। उसके रूम में ही सुधार करें, या पहले उसे वहाँ खत्म करें
database-down = सर्वर का डेटाबेस अभी नहीं चल रहा। थोड़ी देर में फिर कोशिश करें

## Quizzes, classes and backups

no-longer-asking = जॉइन करने का उनका अनुरोध अब नहीं रहा।
class-has-no-students = { $name } में कोई विद्यार्थी नहीं है। पहले विद्यार्थी जोड़ें।
bad-class-name = क्लास का नाम 1 से 100 अक्षर का रखें।
class-name-taken = { $name } नाम की आपकी क्लास पहले से है।
nothing-to-review = { $name } के रिवीज़न के लिए कुछ नहीं है: पूछे गए सभी सवाल सही हुए हैं।
quiz-too-long = एक क्विज़ में { $most } सवाल तक हो सकते हैं। इसे हिस्सों में बाँटें।
quiz-not-ready = इस क्विज़ का कोई सवाल अभी पूरा नहीं है।
quiz-gone = ऐसी कोई क्विज़ नहीं है।
class-gone = ऐसी कोई क्लास नहीं है।
student-gone = यह विद्यार्थी इस क्लास में नहीं है।
not-a-backup = यह फ़ाइल quizcast का बैकअप नहीं है, या अधूरी है।
backup-is-newer = यह बैकअप quizcast के नए वर्ज़न का है। पहले अपग्रेड करें।
backup-is-damaged = यह बैकअप { $part } पर खराब है। उससे पहले का हिस्सा रीस्टोर हो गया है।

## Work at each student's own pace

upgrade-for-own-pace = यह काम अपनी रफ़्तार से करना है। quizcast अपग्रेड करें, या लिंक ब्राउज़र में खोलें।
only-at-own-pace = यह सिर्फ़ अपनी रफ़्तार से किए जाने वाले काम के लिए है।
not-at-own-pace = यहाँ सब अपनी रफ़्तार से काम करते हैं, इसलिए यह नहीं हो सकता।
due-too-early = डेडलाइन अभी के बाद की, और काम खुलने के बाद की होनी चाहिए।
minutes-out-of-range = एक प्रयास 1 से { $most } मिनट का हो सकता है।
has-attempt-left = { $name } का एक प्रयास अभी बाकी है।
give-time-first = { $name } के लिए यह बंद हो चुका है। पहले उनकी डेडलाइन बढ़ाएँ।
nobody-was-absent = उस गेम के अंक क्लास में सबके पास हैं।
make-up-needs-class = उस गेम की कोई क्लास नहीं है, इसलिए पता नहीं कौन गैरहाज़िर था। पहले उसे किसी क्लास में डालें।
make-up-needs-marks = अंक रजिस्टर में उस गेम का अपना कॉलम नहीं है।
make-up-too-soon = वह काम अभी खुला है, या हर विद्यार्थी के लिए अलग है। उसी के लिए और समय दे दें।
nothing-to-practise = अभ्यास के लिए अभी कुछ नहीं है। गलत हुए सवाल तब तक यहाँ आते रहेंगे, जब तक आप उन्हें सीख न लें।
