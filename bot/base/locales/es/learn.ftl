# en 810dc9fa
mode-lesson = Lección
# en 4a1214f6
learn-which = ¿Qué idioma quieres aprender?
# en eb827b91
learn-level = ¿Por dónde empezamos?
# en 41651272
level-names =
    { $name ->
        [a1] Empiezo de cero
        [a2] Sé lo básico
       *[b1] Me defiendo
    }
# en ef95e2e7
learn-topic = Elige un tema.
# en 7009d7c5
learn-lesson = Elige una lección.
# en 4f184af9
learn-unknown = No tengo ningún curso, nivel ni tema que se llame { $option }.
# en e1062d90
learn-own-language = Ese es el idioma en el que hablo contigo, así que no puedo traducírtelo. Puedes cambiar mi idioma en /settings.
# en 8ab63f63
learn-due =
    { $count ->
        [one] Toca repasar { $count } palabra.
       *[other] Toca repasar { $count } palabras.
    }
# en 82330025
learn-finished = 🏆 Ya has visto todas las palabras de este curso. Con el repaso no se te olvidarán.
# en 5c2a7f71
learn-reminder = 🔔 Tu próxima lección te espera.
# en edaadf28
lesson-how = <i>Míralas bien. Cuando empieces, las ocultaré y te pediré cada una por su significado.</i>
# en 065897eb
lesson-unfinished = Tienes una lección a medias.
# en 69f01264
lesson-skipped = Las doy por sabidas. Lo comprobaré en un mes.
# en d86331c1
lesson-gone = Esa lección ya no está. Las demás están en /learn.
# en 85e11f8d
lesson-limit = Tienes { $limit } lecciones a medias. Termina una primero.
# en 87a05f20
lesson-synonym = Ese es otro sentido de la pista, así que no te cuesta nada. Pero busco otra palabra.
# en 31681bef
lesson-not-that =
    { $count ->
        [one] Esa no es. La mía tiene { $count } letra.
       *[other] Esa no es. La mía tiene { $count } letras.
    }
# en 4b1b5614
lesson-accents = ✍️ Ojo con los acentos.
# en 68616d6f
lesson-article = ✍️ Ojo con el artículo.
# en 0e345c9f
lesson-summary = Te sabías <b>{ $solved }</b> de { $total }.
# en b9d25287
lesson-not-yet = Estas volverán pronto:
# en 06c569d2
how-to-recall = <i>Escribe la palabra entera o deletréala con los botones.</i>
# en daf4d3e8
recall-sure = ✅ Te la sabías: { $word }.
# en b38a23c6
recall-shaky = 👍 Al final ha salido: { $word }.
# en 04755f14
recall-forgotten = 🔁 Todavía no: { $word }. Volverá a salir.
# en e5eb860e
recall-passed = Volverá a salir.
# en bbe6ec1d
progress-known =
    { $count ->
        [one] { $count } palabra aprendida
       *[other] { $count } palabras aprendidas
    }
# en cb3b58f7
progress-days =
    { $days ->
        [one] 🔥 { $days } día
       *[other] 🔥 { $days } días seguidos
    }
# en 651ae95d
progress-row = { $name }: { $known } de { $total }
# en a8ffe304
card-known = Palabras sabidas
# en cd2f5199
card-days = Días seguidos
# en 3a7c2dd8
card-due = Por repasar
# en 68cbd7c0
card-by-level = Por nivel y tema
# en 0e540994
setting-learning-reminder = Aviso de estudio
# en 2ba5377f
about-learning-reminder = A esta hora te recuerdo, sin sonido, tu curso si ese día no has estudiado. Paro tras una semana sin respuesta.
# en 187972f4
tip-learn = 💡 Puedo enseñarte otro idioma, de ocho en ocho palabras: /learn
# en 3487b536
button-start-lesson = ▶ Empezar
# en 7e43faa8
button-know-these = Ya me las sé
# en 2929b26f
button-pass = 🤷 No lo sé
# en 58b9fda8
button-practise =
    { $count ->
        [one] 🔁 Repasar { $count } palabra
       *[other] 🔁 Repasar { $count } palabras
    }
# en c7912b47
button-new-words = ▶ Siguiente lección
# en b5fdad25
button-topics = Temas
# en 194cd8b1
button-progress = 📈 Progreso
# en 6a6b83a0
button-picture = Como imagen
# en 5b525536
button-level = Cambiar nivel
# en 9fff22d4
button-languages = Otros idiomas
