# en 19c7b1ab
review-title = <b>Phân tích</b> · { $word }
# en 97943716
review-unknown = Từ đó không có trong từ điển của mình, nên mình không có số liệu đáng tin.
# en f4af4e80
review-legend = <i>Với mỗi lần đoán: số từ còn khớp với ô chữ, tỷ lệ trúng, và chữ cái nên chọn lúc đó.</i>
# en 82ccb043
review-skill =
    { $audience ->
        [group] Kỹ năng: cả nhóm đạt { $percent }% so với cách đoán tốt nhất.
       *[solo] Kỹ năng: bạn đạt { $percent }% so với cách đoán tốt nhất.
    }
# en 751568fe
review-luck-good =
    { $audience ->
        [group] Cả nhóm gặp may: trúng nhiều hơn dự tính { $hits } lần.
       *[solo] Bạn gặp may: trúng nhiều hơn dự tính { $hits } lần.
    }
# en 1f3ba50b
review-luck-bad =
    { $audience ->
        [group] Cả nhóm không may: trúng ít hơn dự tính { $hits } lần.
       *[solo] Bạn không may: trúng ít hơn dự tính { $hits } lần.
    }
# en d813236d
review-luck-even = May rủi không ảnh hưởng mấy.
# en c01d3faa
review-luck-unfair = Chẳng có may rủi gì đâu: mình né suốt mà.
# en 1c4ba0b0
column-guess = Đoán
# en 42467f2c
column-words = Từ
# en e5c1467c
column-chance = Tỷ lệ
# en 7984f377
column-best = Nên chọn
# en d12cae85
review-nothing = Chưa có gì để phân tích: cần một ván đã xong và có ít nhất một lần đoán.
# en 89cb35bc
review-not-now = Hết ván mới phân tích được.
