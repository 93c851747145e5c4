# en 19c7b1ab
review-title = <b>복기</b> · { $word }
# en 97943716
review-unknown = 제 사전에 없는 단어라서 믿을 만한 수치를 낼 수 없어요.
# en f4af4e80
review-legend = <i>답마다 그때 남아 있던 후보 단어 수, 맞을 확률, 최선의 자모를 보여 줘요.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] 실력: 그룹의 적중 확률은 최선의 선택 대비 { $percent }%였어요.
       *[solo] 실력: 적중 확률이 최선의 선택 대비 { $percent }%였어요.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] 그룹에 운이 따랐어요. 예상보다 { $hits }번 더 맞혔어요.
       *[solo] 운이 따랐어요. 예상보다 { $hits }번 더 맞혔어요.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] 그룹에 운이 없었어요. 예상보다 { $hits }번 덜 맞혔어요.
       *[solo] 운이 없었어요. 예상보다 { $hits }번 덜 맞혔어요.
    }
# en d813236d
review-luck-even = 운은 별로 작용하지 않았어요.
# en c01d3faa
review-luck-unfair = 운과는 상관없었어요. 제가 요리조리 피했거든요.
# en 1c4ba0b0
column-guess = 답
# en 42467f2c
column-words = 후보
# en e5c1467c
column-chance = 확률
# en 7984f377
column-best = 최선
# en d12cae85
review-nothing = 복기할 게임이 없어요. 한 번이라도 답하고 끝난 게임이 있어야 해요.
# en 89cb35bc
review-not-now = 복기는 게임이 끝난 뒤에 할 수 있어요.
