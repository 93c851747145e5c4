# en 34244685
variant-evil = Ăn gian
# en 2de8c7f8
category-names =
    { $name ->
        [animals] Động vật
        [body] Cơ thể
        [clothing] Trang phục
        [countries] Quốc gia
        [food] Đồ ăn
        [home] Nhà cửa
        [jobs] Nghề nghiệp
        [music] Âm nhạc
        [nature] Thiên nhiên
        [phrases] Giao tiếp
        [programming] Lập trình
        [school] Trường học
        [sports] Thể thao
        [transport] Giao thông
        [actions] Hành động
        [art] Nghệ thuật
        [city] Thành phố
        [colors] Màu sắc
        [drinks] Đồ uống
        [family] Gia đình
        [feelings] Cảm xúc
        [games] Trò chơi
        [health] Sức khỏe
        [kitchen] Nhà bếp
        [numbers] Số đếm
        [people] Con người
        [plants] Thực vật
        [qualities] Tính chất
        [science] Khoa học
        [shopping] Mua sắm
        [technology] Công nghệ
        [time] Thời gian
        [tools] Dụng cụ
        [travel] Du lịch
        [weather] Thời tiết
        [work] Công việc
        [list] Danh sách
       *[other] { $name }
    }
# en 4b1b7e0f
difficulty-names =
    { $name ->
        [easy] Dễ
        [medium] Vừa
        [hard] Khó
        [adaptive] Tùy sức
       *[other] { $name }
    }
