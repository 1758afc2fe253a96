export const obstacles = {
  finishEarly: "Terminar tras la ronda {round}",
  tooFew:
    "La ronda {round} necesita dos jugadores, y tiene {players, plural, =0 {cero} one {uno} other {#}}. {unchecked, plural, =0 {Espera a que se inscriban miembros, o usa `/director add`.} one {Hay # inscripción sin asistencia confirmada.} other {Hay # inscripciones sin asistencia confirmada.}}",
  twinPair: "**{member}** se inscribió como miembro, y a **{listed}** se le inscribió por su nombre.",
  twins: "La ronda {round} aún no se ha emparejado, porque puede haber una inscripción duplicada.",
  twinsAdvice:
    "Indica si son una persona o dos, y después empareja. **Una persona** fusiona sus fichas, y no se puede deshacer.",
  breaksRule: "La ronda {round} no se puede emparejar sin incumplir una regla. En el mejor de los casos:",
  colors: "Flexibilizar los colores",
  "second-bye": "Permitir un segundo descanso",
  rematch: "Repetir rival lo menos posible",
} as const;
