# en 19c7b1ab
review-title = <b>Análisis</b> · { $word }
# en 97943716
review-unknown = Esa palabra no está en mi diccionario, así que no tengo cifras fiables.
# en f4af4e80
review-legend = <i>En cada jugada: cuántas de mis palabras encajaban, su probabilidad de acertar y la mejor letra en ese momento.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] Habilidad: las jugadas del grupo lograron el { $percent } % de la mejor probabilidad posible.
       *[solo] Habilidad: tus jugadas lograron el { $percent } % de la mejor probabilidad posible.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] El grupo tuvo suerte: acertó { $hits } más de lo esperado.
       *[solo] Tuviste suerte: acertaste { $hits } más de lo esperado.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] El grupo tuvo mala suerte: acertó { $hits } menos de lo esperado.
       *[solo] Tuviste mala suerte: acertaste { $hits } menos de lo esperado.
    }
# en d813236d
review-luck-even = La suerte influyó poco.
# en c01d3faa
review-luck-unfair = La suerte no influyó: yo iba esquivando.
# en 1c4ba0b0
column-guess = Jug.
# en 42467f2c
column-words = Quedan
# en e5c1467c
column-chance = Prob.
# en 7984f377
column-best = Mejor
# en d12cae85
review-nothing = No hay ninguna partida terminada con jugadas que analizar.
# en 89cb35bc
review-not-now = El análisis espera a que termine la partida.
