cmake_minimum_required(VERSION 3.17)
project(user CXX)

find_package(softblit 0.1 REQUIRED COMPONENTS codecs present)
add_executable(user main.cpp)
target_compile_definitions(user PRIVATE WITH_PRESENTER)
target_link_libraries(user PRIVATE softblit::core softblit::codecs softblit::present)
