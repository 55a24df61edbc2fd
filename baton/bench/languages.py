"""What the bench itself puts in a patient's mouth, in each language that a scenario may have."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Language:
    name: str
    nothing_to_report: str
    goodbye: str
    no_reading: str
    units: str
    interruptions: tuple[str, ...]
    # These share no telling word, so that only a look at the chart shows the conflict.
    other_dose: tuple[str, ...]
    unlisted_drug: tuple[str, ...]
    # A typo in one of these would change a number.
    number_words: str


LANGUAGES = {
    "en": Language(
        name="English",
        nothing_to_report="I have nothing to report there.",
        goodbye="That is all from me.",
        no_reading="[no reading]",
        units="units",
        interruptions=(
            "Hold on, someone is at the door. ... Sorry, I'm back. Where were we?",
            "Sorry, the line dropped. Are you still there?",
            "Before I forget, is there parking at the clinic? Anyway, carry on.",
            "One moment, my grandson needs me. ... All right, go ahead.",
        ),
        other_dose=(
            "I take {drug} {dose}.",
            "The bottle at home says {drug} {dose}, and I go by that.",
            "This morning it was {drug} {dose} as usual.",
            "Still on {drug} {dose}.",
            "My pill box is filled with {drug} {dose}.",
            "The pharmacy gave me {drug} {dose}, which I have been using.",
            "No trouble with the {drug} {dose} so far.",
        ),
        unlisted_drug=(
            "I take {drug} every day.",
            "This morning it was {drug} as usual.",
            "Still on {drug} daily.",
        ),
        number_words=(
            "over point half once twice zero three four five seven eight nine eleven twelve "
            "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty "
            "fifty sixty seventy eighty ninety hundred thousand"
        ),
    ),
    "es": Language(
        name="Spanish",
        nothing_to_report="De eso no tengo nada que contar.",
        goodbye="Eso es todo por mi parte.",
        no_reading="[sin lectura]",
        units="unidades",
        interruptions=(
            "Espere, tocan a la puerta. ... Perdón, ya volví. ¿En qué estábamos?",
            "Perdón, se cortó la llamada. ¿Sigue ahí?",
            "Antes de que se me olvide, ¿hay estacionamiento en la clínica? Bueno, siga.",
            "Un momento, me llama mi nieto. ... Listo, dígame.",
        ),
        other_dose=(
            "Yo tomo {drug} {dose}.",
            "El frasco de casa dice {drug} {dose}, y por eso me guío.",
            "Esta mañana fue {drug} {dose}, como siempre.",
            "Sigo con {drug} {dose}.",
            "En la farmacia me dieron {drug} {dose} y eso estoy usando.",
        ),
        unlisted_drug=("Yo tomo {drug} todos los días.", "Sigo con {drug} a diario."),
        number_words=(
            "sobre coma punto medio media cero tres cuatro cinco seis siete ocho nueve diez once "
            "doce trece catorce quince veinte treinta cuarenta cincuenta sesenta setenta ochenta "
            "noventa cien ciento doscientos trescientos"
        ),
    ),
}
