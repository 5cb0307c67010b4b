import { termSet } from './terms';

/** Words that any plan may use about any system. They name nothing, unless a method has read one as a name. */
export const EVERYDAY_WORDS: ReadonlySet<string> = termSet(`
  i me my we us our you your he she they them his her there here what when where why how whom whose whatever whoever
  wherever whenever whichever anyone anybody anything everyone everybody everything someone somebody something nobody
  nothing none no not nor never neither cannot t don doesn isn aren won didn ll ve re d m was were been being had do does
  did done doing would could should might shall but if unless because since although though while whether than once until
  about above across after against along among around before behind below between beyond down during except inside into
  near off onto out outside over per through throughout toward towards under up upon via within without again ago ahead
  almost already anyway away back else elsewhere enough even far further hence however instead just later least less much
  more most now often otherwise overall perhaps quite rather sometimes somewhat soon still such therefore thus together
  very well yet yes one ones two three few many several some other another own same various first second next last
  able acceptable accurate actual adequate appropriate available aware bad basic best better big broad careful certain
  clean clear comfortable common complete complex comprehensive confident consistent correct critical current different
  difficult due early easy effective efficient entire essential existing fair final fine free full future general good
  great happy hard healthy high important inappropriate key known large late likely little long low main major minimal
  minimum minor mixed natural necessary needless new nice normal obvious odd old open ordinary original particular
  poor possible potential practical present previous proper quick ready real reasonable recent relevant reliable
  responsible right robust rough safe sensible sensitive short significant similar simple small smooth solid sound special
  specific stable standard steady straightforward strong sufficient suitable sure thorough true typical unexpected
  unnecessary unusual unwanted useful usual whole wide worth wrong
  accept achieve add address adjust affect agree aim align allow appear apply arise arrive ask assume avoid become begin
  behave believe belong break bring build call carry cause change check choose come confirm consider contain continue
  cover create decide define deliver depend describe determine develop discuss end ensure establish examine exercise
  exist expect explain fail feel figure find finish fit fix follow found get give given go gone got grow guide handle happen
  help hold hope identify implement improve include intend involve keep kept know land lay lead learn leave left let like
  live look made maintain make manage matter mean meet move need note occur pass pay perform prefer prevent proceed
  produce prove provide put reach receive reduce reflect rely remain remove require resolve respect return review revisit
  run said satisfy say see seem seen set settle show simplify sort stand start stay stop suggest support take taken tell
  think thought tidy touch treat try turn understand understood update use validate verify wait want watch work write
  written
  accordance amount app application approach architecture area aspect assumption attention basis behavior behaviour
  benefit bit bug business care case challenge chance code codebase communication component concern condition
  confidence consistency context convention course coverage criteria customer data day deal decision degree design detail
  development direction edge effort element engineer engineering error evidence example expectation experience fact
  failure fashion feature flow focus form functionality goal ground guidance guideline hand idea impact implementation
  improvement information instance integration issue item judgement judgment kind layer level line list logic lot manner
  method mind moment number operation opportunity option order outcome part party path pattern people performance period
  person phase picture piece place plan platform point practice principle priority problem process product program
  programme progress project purpose quality question reason regard requirement responsibility rest result risk role room
  rule scenario scope section sense service shape side situation software solution stakeholder state step strategy stuff
  success system task team term test theme thing time topic type user value view way week world`);
